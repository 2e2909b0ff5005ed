pronouns:
  - ik jij hij zij wij jullie zij zij
  - mij jou hem haar ons jullie hen hen
  - mij jou hem haar ons jullie hun hun
  - mij jou hem haar ons jullie hen hen
  - me je zich zich ons je zich zich
