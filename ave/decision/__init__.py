"""From features to a score, a label and a reason. The only stage that knows pgmpy."""
