:- module(anaphora_constants,
          [ default_threshold/1,        % -Threshold
            default_feature_factor/1    % -Factor
          ]).

/** <module> The two constants of the 2006 program that both halves use */

%!  default_threshold(-Threshold:float) is det.
%
%   The activation that a concept needs for working memory (thesis 6.2).

default_threshold(0.5).

%!  default_feature_factor(-Factor:float) is det.
%
%   What an agreeing feature multiplies a score by (thesis 6.7): four thirds.

default_feature_factor(1.3333333333333333).
