extends: paper
