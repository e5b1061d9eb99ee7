# Each counter shows a role and a mark. A skill that is left out is 0.
staff:
  - {id: doctor-a, role: doctor, mark: A, shift: 1, skills: {neuro: 3, thoracic: 1, general: 2, ortho: 1}}
  - {id: doctor-b, role: doctor, mark: B, shift: 1, skills: {neuro: 1, thoracic: 3, general: 2, ortho: 1}}
  - {id: doctor-c, role: doctor, mark: C, shift: 1, skills: {neuro: 1, thoracic: 1, general: 3, ortho: 2}}
  - {id: doctor-d, role: doctor, mark: D, shift: 1, skills: {neuro: 1, thoracic: 2, general: 1, ortho: 3}}
  - {id: nurse-1, role: nurse, mark: 1, shift: 1, skills: {neuro: 2, thoracic: 1, general: 0, ortho: 1}}
  - {id: nurse-2, role: nurse, mark: 2, shift: 1, skills: {neuro: 0, thoracic: 2, general: 1, ortho: 1}}
  - {id: nurse-3, role: nurse, mark: 3, shift: 1, skills: {neuro: 1, thoracic: 0, general: 2, ortho: 1}}
  - {id: nurse-4, role: nurse, mark: 4, shift: 1, skills: {neuro: 1, thoracic: 0, general: 1, ortho: 2}}
  # The second shift is fresh, but thin in neurological and thoracic skill.
  - {id: doctor-e, role: doctor, mark: E, shift: 2, skills: {neuro: 2, thoracic: 1, general: 1, ortho: 2}}
  - {id: doctor-f, role: doctor, mark: F, shift: 2, skills: {neuro: 1, thoracic: 2, general: 2, ortho: 1}}
  - {id: doctor-g, role: doctor, mark: G, shift: 2, skills: {neuro: 0, thoracic: 1, general: 3, ortho: 2}}
  - {id: doctor-h, role: doctor, mark: H, shift: 2, skills: {neuro: 1, thoracic: 0, general: 2, ortho: 3}}
  - {id: nurse-5, role: nurse, mark: 5, shift: 2, skills: {neuro: 2, thoracic: 0, general: 1, ortho: 1}}
  - {id: nurse-6, role: nurse, mark: 6, shift: 2, skills: {neuro: 0, thoracic: 2, general: 1, ortho: 1}}
  - {id: nurse-7, role: nurse, mark: 7, shift: 2, skills: {neuro: 1, thoracic: 1, general: 2, ortho: 0}}
  - {id: nurse-8, role: nurse, mark: 8, shift: 2, skills: {neuro: 1, thoracic: 1, general: 0, ortho: 2}}

# Everyone's fatigue track, from 0. The modifier changes all that the person adds to a roll.
fatigue:
  - {spaces: 0-3, modifier: 0}
  - {spaces: 4-5, modifier: -1}
  - {spaces: 6-7, modifier: -2}
  - {spaces: 8, modifier: -3}
