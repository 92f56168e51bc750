package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShopTest {
  private final Shop shop = new Shop(50);

  @Test
  void shipsLargeOrdersFree() {
    assertEquals(0, shop.shipping(80, false));
    assertEquals(5, shop.shipping(20, false));
  }

  @Test
  void addsUpPrices() {
    assertEquals(7, shop.total(List.of(3, -1, 4)));
  }

  @Test
  void leavesAnEmptyShelfAlone() {
    List<Integer> counts = new ArrayList<>();
    shop.restock(counts);
    assertEquals(List.of(), counts);
  }
}
