"""python -m tibetan.clusters: word2vec's word classes, which are k-means over its vectors.

job.json names an int32 array of word numbers, with a zero after each phrase. clusters.bin gets each number's class.
"""

import json
import time
from pathlib import Path

import numpy as np
from gensim.models import Word2Vec
from sklearn.cluster import KMeans


def main() -> None:
    job = json.loads(Path("job.json").read_text())
    started = time.process_time()
    words = np.fromfile(job["words"], dtype=np.int32)
    phrases = [phrase[1:].tolist() for phrase in np.split(words, np.flatnonzero(words == 0))]
    model = Word2Vec(phrases, vector_size=job["dim"], window=job["window"], min_count=1, epochs=3, workers=1, seed=1)
    classes = KMeans(job["classes"], n_init=1, max_iter=20, random_state=1).fit_predict(model.wv.get_normed_vectors())
    clusters = np.zeros(words.max() + 1, dtype=np.int32)
    clusters[model.wv.index_to_key] = classes
    clusters.tofile("clusters.bin")
    Path("cost.json").write_text(json.dumps({"seconds": time.process_time() - started, "parameters": 0}))


main()
