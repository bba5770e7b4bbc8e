import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Table",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("options_json", models.TextField(editable=False)),
                ("name", models.CharField(blank=True, max_length=60, verbose_name="name")),
                (
                    "game_type",
                    models.CharField(
                        choices=[
                            ("standard", "standard"),
                            ("evenodd", "evenodd"),
                            ("color", "color"),
                            ("countdown", "countdown"),
                            ("traditional", "traditional"),
                            ("yuzbir", "yuzbir"),
                        ],
                        max_length=16,
                        verbose_name="game",
                    ),
                ),
                ("private", models.BooleanField(default=False, verbose_name="private")),
                ("lobby_number", models.PositiveIntegerField(blank=True, null=True, unique=True)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("waiting", "waiting"),
                            ("playing", "playing"),
                            ("break", "break"),
                            ("over", "over"),
                            ("closed", "closed"),
                        ],
                        default="waiting",
                        max_length=16,
                        verbose_name="stage",
                    ),
                ),
                ("rated", models.BooleanField(default=False, verbose_name="rated")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, verbose_name="created"
                    ),
                ),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "finished_at",
                    models.DateTimeField(blank=True, null=True, verbose_name="finished"),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="creator",
                    ),
                ),
            ],
            options={
                "verbose_name": "table",
                "verbose_name_plural": "tables",
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.BooleanField(default=False)),
                ("left", models.BooleanField(default=False)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("total", models.BigIntegerField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="RoundResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deal", models.IntegerField()),
                ("round", models.IntegerField(verbose_name="round")),
                ("last_seq", models.IntegerField()),
                (
                    "ending",
                    models.CharField(
                        choices=[
                            ("win", "win"),
                            ("stock_out", "stock_out"),
                            ("gosterge_finish", "gosterge_finish"),
                            ("four_pairs", "four_pairs"),
                        ],
                        max_length=16,
                        verbose_name="ending",
                    ),
                ),
                ("winner_seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("with_okey", models.BooleanField(default=False, verbose_name="okey finish")),
                ("with_pairs", models.BooleanField(default=False, verbose_name="pairs finish")),
                ("deltas", models.JSONField(verbose_name="points")),
                (
                    "ended_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="ended"),
                ),
                (
                    "players",
                    models.ManyToManyField(
                        related_name="rounds_played",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="players",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rounds_won",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="winner",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "verbose_name": "round result",
                "verbose_name_plural": "round results",
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.IntegerField()),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("body", models.TextField()),
                ("deal", models.IntegerField(blank=True, null=True)),
                ("checkpoint", models.TextField(blank=True)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="ChatMessage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(verbose_name="text")),
                (
                    "created_at",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, verbose_name="created"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="games.table",
                        verbose_name="table",
                    ),
                ),
            ],
            options={
                "verbose_name": "chat message",
                "verbose_name_plural": "chat messages",
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["stage", "active_at"], name="games_table_stage_60de87_idx"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="one_per_seat"),
        ),
        migrations.AddConstraint(
            model_name="roundresult",
            constraint=models.UniqueConstraint(
                fields=("table", "deal"), name="one_result_per_deal"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("table", "seq"), name="one_entry_per_seq"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("deal__isnull", False)),
                fields=("table", "deal"),
                name="one_entry_per_deal",
            ),
        ),
    ]
