def shipping(weight, express):
    if weight <= 0:
        return 0
    if express:
        return 12
    return 5


def refund(days, opened, member):
    if days > 30 and not member:
        return 0
    if opened:
        return 50
    return 100
