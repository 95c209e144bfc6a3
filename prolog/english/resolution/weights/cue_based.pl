:- module(anaphora_cue_based_weights, [fitted_weight/2]).

/** <module> The cue-based resolver's weights, as tools/fit_cue_based.py wrote them */

%!  fitted_weight(?Cue, ?Weight:float) is nondet.

fitted_weight(subject, 0.379).
fitted_weight(explanation, -0.021).
fitted_weight(stimulus_experiencer, 0.234).
fitted_weight(experiencer_stimulus, -1.048).
fitted_weight(perceiver_stimulus, 0.322).
fitted_weight(agent_evocator, -0.740).
fitted_weight(agent_source, 0.194).
fitted_weight(agent_beneficiary, -0.457).
fitted_weight(agent_patient, -0.108).
fitted_weight(motive, 0.900).
fitted_weight(time_clause, -0.538).
fitted_weight(request, -0.054).
fitted_weight(speaker, 0.509).
fitted_weight(reported_experiencer, 0.280).
fitted_weight(reported_stimulus, -1.092).
