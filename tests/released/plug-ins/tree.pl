:- module(tree, [tree_word/1]).

tree_word(tree).
