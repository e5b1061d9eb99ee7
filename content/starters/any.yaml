# A scenario states only how it differs from the kit that it extends.
# Indent with spaces. A line that starts with # is a comment.
format: 1
extends: $extends
title: $title

# To change cards, take the # off the lines below. `dcw-print list` with this file's name
# shows the decks and card ids.
# decks:
#   name-of-a-deck:
#     remove: [id-of-a-card]
#     change:
#       - id: id-of-another-card
#         copies: 2
#     cards:
#       - id: my-card
#         title: My card
#         text: What the card says.
