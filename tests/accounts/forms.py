"""Fills in the account forms as a visitor would."""

import re

from tests.support.browser import PASSWORD


def form_on(client, path):
    """The field that tells one drawing of a page from another."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    return {"csrfmiddlewaretoken": token}


def sign_up(client, name, password=PASSWORD, **fields):
    fields |= {"username": name, "password1": password, "password2": password}
    return client.post("/accounts/signup/", fields)


def sign_in(client, name, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"username": name, "password": password, **fields})


def page_token(client):
    return client.get("/accounts/socket-token/").json()["token"]


def is_signed_in(client):
    return client.get("/accounts/socket-token/").status_code == 200
