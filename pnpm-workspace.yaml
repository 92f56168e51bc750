packages:
  - packages/*
  - bench
  - examples/java-adapter

# Only the grammars' .wasm files are used, so their native bindings are never built or installed.
autoInstallPeers: false
ignoredBuiltDependencies:
  - esbuild
  - tree-sitter-go
  - tree-sitter-java
  - tree-sitter-javascript
  - tree-sitter-php
  - tree-sitter-python
  - tree-sitter-rust
  - tree-sitter-typescript
savePrefix: ''
