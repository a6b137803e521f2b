# Both read the whole manuscript from its main file, whichever file has changed. Set `args` if that is not paper.tex.
- id: orbitcheck-verify
  name: orbitcheck verify
  description: Check the formulas that the manuscript prints against the suite in lemmas/.
  language: python
  entry: orbitcheck verify
  args: [lemmas, --paper, paper.tex]
  files: \.(tex|ltx|sty|cls|md|txt|py|json)$
  pass_filenames: false

- id: orbitcheck-lint
  name: orbitcheck lint
  description: Find broken references, circular proofs and mismatched brackets in the manuscript.
  language: python
  entry: orbitcheck lint
  args: [paper.tex]
  files: \.(tex|ltx|sty|cls|bib|md|txt)$
  pass_filenames: false
