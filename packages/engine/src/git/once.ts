import type { Tree } from '../files/tree.ts';

/** Asks git each question once for a tree, because starting it costs more than most answers do. */
export function askedOnce<Answer>(
  ask: (tree: Tree, question: string) => Promise<Answer>,
): (tree: Tree, question: string) => Promise<Answer> {
  const answersByTree = new WeakMap<Tree, Map<string, Promise<Answer>>>();
  return (tree, question) => {
    const answers = answersByTree.get(tree) ?? new Map<string, Promise<Answer>>();
    const answer = answers.get(question) ?? ask(tree, question);
    answersByTree.set(tree, answers.set(question, answer));
    return answer;
  };
}
