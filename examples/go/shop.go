package shop

func Shipping(weight int, express bool) int {
	if weight <= 0 {
		return 0
	}
	if express {
		return 12
	}
	return 5
}

func Refund(days int, opened, member bool) int {
	if days > 30 && !member {
		return 0
	}
	if opened {
		return 50
	}
	return 100
}
