package calcitesuggest.train.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.join.search.CandidateKey;
import calcitesuggest.join.search.KeyForms;
import calcitesuggest.join.search.SampleJoin;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Sample;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Two tables, their candidate keys and the joins that are right. A key is right if it pairs the same rows as an answer.
 *
 * @param family cases of one family share a fold
 * @param fingerprints those of the answers, by position
 */
record JoinCase(
        String id,
        String family,
        Kind kind,
        MemoryTable left,
        MemoryTable right,
        List<Answer> answers,
        List<Long> fingerprints,
        List<CandidateKey> candidates) {

    /** Where a case comes from, and how much it counts in training. */
    enum Kind {
        /** An author's join. */
        NOTEBOOK(1),
        /** The same, with every name hidden. */
        NAMELESS(0.4),
        /** Tables of different authors that share no name: no join is right. */
        STRANGERS(0.5),
        /** A declared foreign key. */
        DECLARED(0.4),
        /** Tables of different databases, which may well share a name such as id: no join is right. */
        UNRELATED(0.4),
        /**
         * Any of these, cut down or given decoys, or a join made of a group-by. These only teach: they are neither
         * marked nor calibrated on.
         */
        ALTERED(0.3);

        private final double weight;

        Kind(double weight) {
            this.weight = weight;
        }

        double weight() {
            return weight;
        }
    }

    /** A right join, by the positions of its columns. */
    record Answer(List<Integer> leftColumns, List<Integer> rightColumns, JoinType type) {
        long fingerprint(Sample left, Sample right) {
            return IntStream.range(0, leftColumns.size())
                    .mapToObj(i -> {
                        ColumnProfile first = left.profiles().get(leftColumns.get(i));
                        ColumnProfile second = right.profiles().get(rightColumns.get(i));
                        KeyForm form = KeyForms.best(first, second).orElse(KeyForm.EXACT);
                        return SampleJoin.on(left, right, new KeyPair(first.index(), second.index(), form));
                    })
                    .reduce(SampleJoin::and)
                    .map(SampleJoin::fingerprint)
                    .orElse(0L);
        }
    }

    static JoinCase of(String id, String family, Kind kind, MemoryTable left, MemoryTable right, List<Answer> answers) {
        List<Long> fingerprints = answers.stream()
                .map(answer -> answer.fingerprint(left.sample(), right.sample()))
                .toList();
        return new JoinCase(
                id,
                family,
                kind,
                left,
                right,
                answers,
                fingerprints,
                CandidateKey.allOf(left.sample(), right.sample()));
    }

    /** Whether its right keys, if it has any, pair some rows. */
    boolean isSolvable() {
        return !fingerprints.contains(0L);
    }

    boolean isRight(CandidateKey key) {
        return fingerprints.contains(key.fingerprint());
    }

    /** The types of the answers that this key agrees with. */
    List<JoinType> typesOf(CandidateKey key) {
        return IntStream.range(0, answers.size())
                .filter(i -> fingerprints.get(i) == key.fingerprint())
                .mapToObj(i -> answers.get(i).type())
                .toList();
    }
}
