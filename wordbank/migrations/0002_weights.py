from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordbank", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="guessableword",
            name="everyday",
            field=models.BooleanField(default=False, verbose_name="everyday"),
        ),
        migrations.AddField(
            model_name="guessableword",
            name="weight",
            field=models.FloatField(default=0.0, verbose_name="weight"),
        ),
        migrations.AddConstraint(
            model_name="guessableword",
            constraint=models.CheckConstraint(
                condition=models.Q(("weight__range", (0.0, 1.0))), name="guessable_word_weight"
            ),
        ),
    ]
