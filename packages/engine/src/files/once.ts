import { memoised } from '@gauntlet/core';
import type { Tree } from './tree.ts';

/** Answers each question about a tree once, so whoever asks first starts the work for the others. */
export function oncePerTree<Question, Answer>(
  answer: (tree: Tree, question: Question) => Answer,
): (tree: Tree, question: Question) => Answer {
  const byTree = new WeakMap<Tree, (question: Question) => Answer>();
  return (tree, question) => {
    const ask = byTree.get(tree) ?? memoised((each: Question) => answer(tree, each));
    byTree.set(tree, ask);
    return ask(question);
  };
}
