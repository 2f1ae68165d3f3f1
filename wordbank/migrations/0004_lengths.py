import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordbank", "0003_upload_told"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="guessableword",
            name="guessable_word_length",
        ),
        migrations.RemoveConstraint(
            model_name="language",
            name="language_code_length",
        ),
        migrations.RemoveConstraint(
            model_name="target",
            name="target_word_length",
        ),
        migrations.AlterField(
            model_name="change",
            name="word",
            field=models.CharField(blank=True, db_index=True, max_length=8, verbose_name="word"),
        ),
        migrations.AlterField(
            model_name="guessableword",
            name="word",
            field=models.CharField(max_length=8, verbose_name="word"),
        ),
        migrations.AlterField(
            model_name="language",
            name="code",
            field=models.CharField(max_length=5, unique=True, verbose_name="code"),
        ),
        migrations.AlterField(
            model_name="target",
            name="word",
            field=models.CharField(max_length=8, verbose_name="word"),
        ),
        migrations.AlterField(
            model_name="upload",
            name="language_code",
            field=models.CharField(blank=True, max_length=5),
        ),
        migrations.AddConstraint(
            model_name="guessableword",
            constraint=models.CheckConstraint(
                condition=django.db.models.lookups.Range(
                    django.db.models.functions.text.Length("word"), (4, 8)
                ),
                name="guessable_word_length",
            ),
        ),
        migrations.AddConstraint(
            model_name="language",
            constraint=models.CheckConstraint(
                condition=django.db.models.lookups.Range(
                    django.db.models.functions.text.Length("code"), (2, 5)
                ),
                name="language_code_length",
            ),
        ),
        migrations.AddConstraint(
            model_name="target",
            constraint=models.CheckConstraint(
                condition=django.db.models.lookups.Range(
                    django.db.models.functions.text.Length("word"), (4, 8)
                ),
                name="target_word_length",
            ),
        ),
    ]
