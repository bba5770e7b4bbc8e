"""Form fields that take what a Turkish phone's keyboard types."""

from typing import Any

from django import forms

from accounts import names


class NameField(forms.CharField):
    default_validators = [names.validate_username]

    def __init__(self, **options: Any) -> None:
        # The validator names the limit. A browser would silently cut a pasted name.
        options["max_length"] = None
        super().__init__(**options)

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class EmailField(forms.EmailField):
    # A browser refuses İ in a field of type "email" before the server can mend it.
    widget = forms.TextInput(
        {"inputmode": "email", "autocomplete": "email", "autocapitalize": "none"}
    )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("İ", "i").replace("ı", "i")
