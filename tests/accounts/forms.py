"""Fills in the account forms as a visitor would."""

from tests.support.browser import PASSWORD


def sign_up(client, name, password=PASSWORD, **fields):
    fields |= {"username": name, "password1": password, "password2": password}
    return client.post("/accounts/signup/", fields)


def sign_in(client, name, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"username": name, "password": password, **fields})


def page_token(client):
    return client.get("/accounts/socket-token/").json()["token"]


def is_signed_in(client):
    return client.get("/accounts/socket-token/").status_code == 200
