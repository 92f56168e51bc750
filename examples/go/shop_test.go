package shop

import "testing"

func TestStandardShipping(t *testing.T) {
	if Shipping(0, false) != 0 || Shipping(2, false) != 5 {
		t.Fatal("wrong price")
	}
}
