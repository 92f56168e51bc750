pub fn shipping(weight: i32, express: bool) -> u32 {
    if weight <= 0 {
        return 0;
    }
    if express {
        return 12;
    }
    5
}

pub fn refund(days: u32, opened: bool, member: bool) -> u32 {
    if days > 30 && !member {
        return 0;
    }
    if opened {
        return 50;
    }
    100
}

#[cfg(test)]
mod tests {
    #[test]
    fn standard_shipping() {
        assert_eq!(super::shipping(0, false), 0);
        assert_eq!(super::shipping(2, false), 5);
    }
}
