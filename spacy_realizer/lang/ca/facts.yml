article: el
