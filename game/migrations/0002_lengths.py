from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="pinchange",
            name="after",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AlterField(
            model_name="pinchange",
            name="before",
            field=models.CharField(blank=True, max_length=8),
        ),
        migrations.AlterField(
            model_name="reportchange",
            name="word",
            field=models.CharField(max_length=8),
        ),
        migrations.AlterField(
            model_name="wordreport",
            name="word",
            field=models.CharField(max_length=8, verbose_name="word"),
        ),
    ]
