facilitator: {}
