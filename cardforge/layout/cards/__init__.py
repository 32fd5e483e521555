"""The look of the cards. Nothing outside this folder knows what a front or a back is made of."""
