"""Running tables. The database is the referee, Redis the loudspeaker, and no worker the owner."""
