from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordbank", "0002_weights"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="told",
            field=models.JSONField(null=True),
        ),
    ]
