<?php

use PHPUnit\Framework\TestCase;

final class ShopTest extends TestCase
{
    public function testStandardShipping(): void
    {
        $this->assertSame(0, Shop::shipping(0, false));
        $this->assertSame(5, Shop::shipping(2, false));
    }
}
