# How many words of story each bundled card had room for, by kit and deck.
death-can-wait:
  situation: {extra-training: 91, mobile-training-team: 91, chaplain-event: 91, medical-screening: 91,
    training-review: 91, supply-review: 91, filler-requests: 91, family-celebration: 91, equipment-fielding: 91,
    filler-exercise: 91}
  deployment: {drill-1: 78, living-space-1: 39, drill-2: 78, liaison-1: 78, drill-3: 78, liaison-2: 78,
    drill-4: 78, liaison-3: 78, liaison-4: 78, liaison-5: 78, liaison-6: 78, living-space-2: 39, liaison-7: 78,
    liaison-8: 78}
  operations: {cbrn-drill: 39, patient-worsens: 78, shift-change: 39, water-delayed: 78, wrong-rations: 78,
    comms-down: 78, windstorm: 39, sterilizer-fails: 39, monitors-fail: 39, movie-night: 78, generator-fails: 39,
    icu-staff-tired: 39, surge-evacuation-1: 39, surge-evacuation-2: 39, maintenance-day: 39, leadership-clash: 78,
    extra-duties: 39, security-detail: 39, surge-mortuary-1: 39, surge-mortuary-2: 39, bad-news: 39, award: 39,
    mud: 39, blood-low: 39, supplies-low: 39, unguarded-prisoners: 39, base-attacked: 39, resupply-request: 39,
    pharmacy-security: 39, road-regrading: 39, mascal: 13}
mascal-drill:
  operations: {inject-1: 65, inject-2: 26, recall-roster: 78, crowd-at-the-door: 39, spare-litters: 39,
    second-look: 78, same-name: 78, donors-wanted: 39}
short-course:
  situation: {load-out: 91, borrowed-generators: 91, early-orders: 91}
  deployment: {advance-party: 78, rollover: 78, cold-night: 39, medical-sync: 78, walk-through: 78}
  operations: {inject-1: 26, empty-cargo-plane: 39, warm-blood-box: 39, flooded-ward: 39}
disaster-relief:
  deployment: {check-in: 78, different-radios: 78, rooftop-rescues: 78, local-nurse: 78, no-rooms: 39}
  operations: {inject-1: 39, generator-fumes: 39, missed-dialysis: 39, home-oxygen: 39, nowhere-to-go: 39,
    causeway-out: 39, cleanup-begins: 78, bad-wells: 39, born-at-the-fair: 78}
  recovery: {one-wing-reopens: 39, paper-charts: 78, free-care: 39, last-convoy: 39}
outbreak:
  situation: {fit-testing: 91, glow-powder: 91, cross-training: 91}
  deployment: {one-barracks: 78, negative-tests: 78, village-clinic: 78, decon-lane: 78}
  operations: {inject-1: 78, inject-2: 39, inject-3: 26, night-shift-ill: 78, working-sick: 39, last-gowns: 39,
    oxygen-short: 39, results-pending: 39, isolation-flight: 39, dining-tent: 39, blister-agent: 39, second-week: 39,
    back-on-duty: 65}
surgical-team:
  deployment: {inject-2: 78, one-trailer: 78, whose-team: 78, twenty-more-cots: 39}
  operations: {inject-1: 78, inject-3: 39, split-team: 78, second-operation: 78, shared-refrigerator: 39,
    no-sterilizer: 39, holding-too-long: 78, tape-on-the-chest: 39, mascal: 13}
