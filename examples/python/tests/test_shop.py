from shop import shipping


def test_standard_shipping():
    assert shipping(0, False) == 0
    assert shipping(2, False) == 5
