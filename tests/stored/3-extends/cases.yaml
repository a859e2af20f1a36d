# As in 2-extends/cases.yaml.
neural.yaml:
  - {pair: ['Who sang?', Anna, Anna reportedly sang.], label: REJECTED, reason: hearsay}
  - {pair: ['Who sang the anthem?', Anna, Anna bought a car.], label: REJECTED, reason: no span}
  - {pair: ['Who paid for the organ?', Anna, Anna footed the bill for the organ.], label: VALIDATED}
  - {pair: ['Who paid for the organ?', Tom, 'Anna paid for the organ, which Tom built.'], label: REJECTED}
