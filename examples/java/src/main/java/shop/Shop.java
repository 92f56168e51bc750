package shop;

import java.util.List;

public class Shop {
  private final int freeFrom;

  public Shop(int freeFrom) {
    this.freeFrom = freeFrom;
  }

  public int shipping(int total, boolean express) {
    if (total >= freeFrom && !express) {
      return 0;
    }
    if (express) {
      return 12;
    }
    return 5;
  }

  public int total(List<Integer> prices) {
    return prices.stream().filter(price -> price > 0).reduce(0, Integer::sum);
  }

  public void restock(List<Integer> counts) {
    counts.replaceAll(
        count -> {
          int wanted = 10;
          return count < wanted ? wanted : count;
        });
  }

  public int discount(String code, int total) {
    switch (code) {
      case "TEN":
        return total / 10;
      case "HALF":
        return total > 100 ? 50 : total / 2;
      default:
        return 0;
    }
  }
}
