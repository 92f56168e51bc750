// Java, with JaCoCo's XML report. docs/adding-a-language.md walks through this file.

const JACOCO = 'org.jacoco:jacoco-maven-plugin:0.8.13';

export default function java(kit) {
  return {
    id: 'java',
    name: 'Java',
    dialects: [
      {
        extensions: ['.java'],
        grammar: import.meta.resolve('tree-sitter-java/tree-sitter-java.wasm'),
      },
    ],
    files: {
      manifests: ['pom.xml'],
      tests: /(^|\/)src\/test\//,
      leftOut: { 'holds no code': /(^|\/)(module|package)-info\.java$/ },
      outputFolders: ['target'],
    },
    syntax: syntax(kit),
    cognitive: cognitive(kit),
    hatches: hatches(kit),
    coverage: {
      formats: [jacoco(kit)],
      defaultReport: 'target/site/jacoco/jacoco.xml',
      // By default JaCoCo adds to earlier runs, so a test that was deleted would still count.
      command: () =>
        `mvn -B -q -Djacoco.append=false ${JACOCO}:prepare-agent test ${JACOCO}:report`,
      missingReportHint: "JaCoCo needs a test to run, and `@{argLine}` in Surefire's own argLine.",
      // JaCoCo also lists the closing brace of a method that returns nothing.
      statementLinesOnly: true,
    },
  };
}

const LOOPS = ['for', 'enhanced_for', 'while', 'do'].map((kind) => `${kind}_statement`);
const JUMPS = ['break_statement', 'continue_statement'];
const METHODS = ['method', 'constructor', 'compact_constructor'].map(declarationOf);
const TYPES = ['class', 'interface', 'enum', 'record'].map(declarationOf);
const STATEMENTS = ['expression', 'if', 'return', 'throw', 'yield', 'assert']
  .map((kind) => `${kind}_statement`)
  .concat(LOOPS, JUMPS, 'explicit_constructor_invocation');
const COMMENTS = ['line_comment', 'block_comment'];

function declarationOf(kind) {
  return `${kind}_declaration`;
}

function syntax({ childOfType, codeIn, each, field, when }) {
  const isPublic = (node) =>
    childOfType(childOfType(node, 'modifiers') ?? node, 'public') !== undefined ||
    node.parent?.type === 'interface_body';

  const method = (node) => {
    const [nameNode, body] = [field(node, 'name'), field(node, 'body')];
    return body ? { name: nameNode.text, nameNode, body, isPublic: isPublic(node) } : undefined;
  };

  const lambda = (node) => {
    const body = field(node, 'body');
    const isBound = node.parent.type === 'variable_declarator';
    return {
      name: isBound ? field(node.parent, 'name').text : undefined,
      nameNode: null,
      body,
      isPublic: false,
      // JaCoCo counts lines, so it cannot tell such a lambda and its parent apart.
      folds: body.type !== 'block' || body.startPosition.row === body.endPosition.row,
    };
  };

  const type = (node) => ({ prefix: `${field(node, 'name').text}.`, isPublic: isPublic(node) });

  return {
    functions: { ...each(METHODS, method), lambda_expression: lambda },
    scopes: each(TYPES, type),
    branches: {
      ...each(['if_statement', 'ternary_expression', 'catch_clause', '&&', '||', ...LOOPS], true),
      switch_label: when((label) => label.firstChild.type === 'case'),
    },
    statements: {
      ...each(STATEMENTS, true),
      switch_expression: when(({ parent }) => parent.type === 'block'),
      local_variable_declaration: when((node) => codeIn(node).some((it) => field(it, 'value'))),
    },
    comments: each(COMMENTS, true),
  };
}

function cognitive({ childOfType, each, field, ifElse, nesting, when }) {
  const callee = (call) =>
    [field(call, 'object')?.text ?? 'this', field(call, 'name').text].join('.');
  return {
    structures: {
      if_statement: ifElse,
      ternary_expression: nesting('consequence', 'alternative'),
      ...each([...LOOPS, 'switch_expression', 'catch_clause'], nesting('body')),
    },
    interruptions: each(
      JUMPS,
      when((jump) => childOfType(jump, 'identifier') !== undefined),
    ),
    logic: {
      operators: ['&&', '||'],
      expressions: ['binary_expression'],
      groups: ['parenthesized_expression'],
    },
    recursion: { calls: { method_invocation: callee }, ownCallees: (_, name) => [`this.${name}`] },
  };
}

function hatches({ REACH, wholeSubject }) {
  const annotation = (kind, tools, directive, pattern) => ({
    listed: [{ kind, tools, spellings: [directive] }],
    find: ({ nodesAt }) =>
      nodesAt(pattern)
        // In a string or a comment, the node is that string or comment.
        .filter(({ type }) => type === '@')
        .map(({ parent: node }) => {
          const rules = node.descendantsOfType('string_fragment').map(({ text }) => text);
          return {
            kind,
            directive,
            node,
            reach: wholeSubject,
            rules: kind === 'skip' ? [] : rules,
          };
        }),
  });
  return {
    commentTypes: COMMENTS,
    comments: [
      {
        kind: 'lint-suppression',
        tools: 'PMD',
        spellings: ['// NOPMD'],
        directive: 'NOPMD',
        pattern: /\bNOPMD\b/g,
        reach: REACH.line,
      },
    ],
    code: [
      annotation('lint-suppression', 'javac', '@SuppressWarnings', /@SuppressWarnings\b/g),
      annotation('skip', 'JUnit', '@Disabled', /@Disabled\b/g),
    ],
    subjects: /_(statement|declaration|parameter)$/,
  };
}

function jacoco({ attribute, outcomes, readXml, tagsIn, unescapeXml, wholeNumber }) {
  const counter = (name) => {
    const read = attribute(name);
    return (tag) => wholeNumber(read(tag), `a line's ${name}`);
  };
  const [numberOf, instructionsRun, taken, missed] = ['nr', 'ci', 'cb', 'mb'].map(counter);

  const record = (folder, file) => {
    const lines = tagsIn(file['#text'] ?? '', 'line');
    return {
      // A package is only the end of a path. gauntlet finds the file that ends so.
      path: unescapeXml([folder, file['@name']].filter(Boolean).join('/')),
      measure: 'lines',
      statements: lines.map((tag) => ({ line: numberOf(tag), hit: instructionsRun(tag) > 0 })),
      branches: lines.flatMap((tag) =>
        outcomes(numberOf(tag), taken(tag), taken(tag) + missed(tag)),
      ),
      calls: [],
    };
  };

  return {
    name: 'JaCoCo XML',
    recognises: (text) => text.slice(0, 1024).includes('-//JACOCO//DTD Report'),
    async read(text) {
      const find = await readXml(text, { root: 'report', raw: 'sourcefile' });
      const files = find('package').flatMap((folder) =>
        [folder.sourcefile ?? []].flat().map((file) => record(folder['@name'], file)),
      );
      return { roots: [], files };
    },
  };
}
