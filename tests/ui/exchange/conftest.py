import pytest


@pytest.fixture(params=["giftdice", "secretsanta"])
def either_party(request, office):
    """The test runs once for each kind of party that has an exchange."""
    office.command = request.param
