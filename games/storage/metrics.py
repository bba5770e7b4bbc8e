"""What `/metrics` reports. Each worker counts for itself."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

SOCKETS = Gauge("okey_sockets", "Open game sockets")
TABLES = Gauge("okey_tables", "Tables held in memory")
MOVES = Counter("okey_moves", "Entries that this worker stored")
CONFLICTS = Counter("okey_conflicts", "Entries that lost a race with another worker's")
BOT_DECISIONS = Counter("okey_bot_decisions", "Moves that this worker worked out for bots")
LOG_CHECKS = Counter("okey_log_checks", "Times that one table was looked up in the log")
COMMIT = Histogram("okey_commit_seconds", "Time to store a batch of entries", buckets=_SECONDS)
LOOP_LAG = Histogram("okey_loop_lag_seconds", "How late the event loop wakes", buckets=_SECONDS)
