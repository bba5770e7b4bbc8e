from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("games", "0006_table_kinds"),)

    operations = (
        migrations.AddField(
            model_name="table",
            name="clockless",
            field=models.BooleanField(default=False),
        ),
    )
