<?xml version="1.0" encoding="UTF-8"?>
<phpunit bootstrap="src/Shop.php">
  <testsuites>
    <testsuite name="shop">
      <directory>tests</directory>
    </testsuite>
  </testsuites>
  <!-- PHPUnit 10 and later call this element <source>. -->
  <coverage>
    <include>
      <directory>src</directory>
    </include>
  </coverage>
</phpunit>
