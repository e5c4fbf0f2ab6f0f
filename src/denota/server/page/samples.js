// Grammars to start from. Each sentence shows what its kind of grammar is for.

export const SAMPLES = {
  "CCG: scope": {
    sentence: "every owl hunts a mouse",
    grammar: String.raw`# One derivation, two meanings.
:- S, NP, N

every => NP/N {quant(every)}
a     => NP/N {quant(some)}
owl   => N {\x.owl(x)}
mouse => N {\x.mouse(x)}
Ann   => NP {ann}

hunts  => (S\NP)/NP {\y x.hunt(x,y)}
sees   => (S\NP)/NP {\y x.see(x,y)}
sleeps => S\NP {\x.sleep(x)}

that => (N\N)/(S/NP) {\V P x.(P(x) & V(x))}
and  => conj
`,
  },
  "CCG: coordination": {
    sentence: "Ann bakes and Bob sells bread",
    grammar: String.raw`# Raising and composition make
# "Ann bakes" a phrase of its own.
:- S, NP

Ann   => NP {ann}
Bob   => NP {bob}
bread => NP {bread}
bakes => (S\NP)/NP {\y x.bake(x,y)}
sells => (S\NP)/NP {\y x.sell(x,y)}
and   => conj
`,
  },
  "Weighted rules: attachment": {
    sentence: "we watched owls with lanterns",
    grammar: `# Who has the lanterns? The weights decide.
S  -> NP VP [1.0]
VP -> V NP [0.6] | VP PP [0.4]
NP -> NP PP [0.2] | 'we' [0.3]
NP -> 'owls' [0.3] | 'lanterns' [0.2]
PP -> P NP [1.0]
V  -> 'watched' [1.0]
P  -> 'with' [1.0]
`,
  },
  "Features: agreement": {
    sentence: "the owls hoot",
    grammar: String.raw`# Try "the owl hoot" to see a clash.
S[SEM=<?v(?s)>] -> \
  NP[NUM=?n, SEM=?s] V[NUM=?n, SEM=?v]
NP[NUM=?n, SEM=<the(?p)>] -> \
  'the' N[NUM=?n, SEM=?p]

N[NUM=sg, SEM=<owl>] -> 'owl'
N[NUM=pl, SEM=<owl>] -> 'owls'
V[NUM=sg, SEM=<\x.hoot(x)>] -> 'hoots'
V[NUM=pl, SEM=<\x.hoot(x)>] -> 'hoot'
`,
  },
};
