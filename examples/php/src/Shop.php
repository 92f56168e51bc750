<?php

final class Shop
{
    public static function shipping(int $weight, bool $express): int
    {
        if ($weight <= 0) {
            return 0;
        }
        if ($express) {
            return 12;
        }
        return 5;
    }

    public static function refund(int $days, bool $opened, bool $member): int
    {
        if ($days > 30 && !$member) {
            return 0;
        }
        if ($opened) {
            return 50;
        }
        return 100;
    }
}
