article: der
