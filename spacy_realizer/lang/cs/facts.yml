pronouns:
  - já ty on ona my vy oni ony
