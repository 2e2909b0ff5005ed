conjunction: and
complementizer: that
relative_pronouns: {thing: that, person: who, named thing: which}
of: of
copulas: [be]
there: there
correlatives: {nor: neither}
invariable: >
  percent dozen hundred thousand million billion trillion Celsius Fahrenheit hertz yen yuan
  mm cm m km nm ft mi yd mg g kg t oz lb ml mL cl l L ms s min h mph kph rpm bpm bps px dpi pp
  kB KB MB GB TB PB Mbps Gbps Hz kHz MHz GHz W kW MW GW Wh kWh MWh mAh V Pa hPa kPa psi dB kcal
  USD EUR GBP JPY CHF CNY CAD AUD INR
