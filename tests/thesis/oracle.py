"""The model's equations, every one on every tick. It shares no code with the product."""

import math

TRANSFER = {
    "hardlim": lambda n: float(n >= 0),
    "satlins": lambda n: max(-1.0, min(1.0, n)),
    "logsig": lambda n: 1 / (1 + math.exp(-n)),
    "tansig": math.tanh,
}


class Oracle:
    def __init__(self, parameters):
        vars(self).update(parameters)
        self.clock = 0
        self.activation, self.uses = {}, {}
        self.sources, self.targets = {}, {}
        self.working = []

    def read(self, events):
        start = self.clock
        for kind, tick, concept, _ in events:
            while self.clock < start + tick:
                self.tick()
            if kind == "activate":
                self.activate(concept)
            elif kind == "end":
                self.end_sentence()

    def tick(self):
        self.clock += 1
        for concept in self.activation:
            if self.model == "thompson":
                self.activation[concept] *= self.decay
            else:
                self.recompute(concept)

    def base(self, concept):
        if self.model == "thompson":
            return self.activation[concept]
        return math.log(sum((self.clock - use + 1) ** -self.decay for use in self.uses[concept]))

    def recompute(self, concept):
        links = self.sources[concept]
        total = self.base(concept) + sum(self.activation[k] * s for k, s in links.items())
        level = self.activation[concept] = TRANSFER[self.transfer](total)
        for k, strength in links.items():
            learnt = strength + self.learning_rate * self.activation[k] * level
            links[k] = max(self.link_floor, learnt)

    def activate(self, concept):
        if concept not in self.activation:
            self.uses[concept], self.sources[concept], self.targets[concept] = [1], {}, []
        self.activation[concept] = 1.0
        self.uses[concept].append(self.clock)
        if self.model != "thompson":
            self.recompute(concept)
        for target in list(self.targets[concept]):
            self.recompute(target)
            for k in self.sources[target]:
                self.targets[k].remove(target)
                self.targets[k].insert(0, target)
        if self.activation[concept] > self.threshold and concept not in self.working:
            self.working.insert(0, concept)

    def end_sentence(self):
        self.working = [each for each in self.working if self.activation[each] >= self.threshold]
        for source in self.working:
            for target in self.working:
                if source != target and target not in self.targets[source]:
                    self.targets[source].append(target)
                    self.sources[target][source] = self.link_floor
