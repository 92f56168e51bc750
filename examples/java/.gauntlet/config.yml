adapters:
  - ../java-adapter/java.js
