package calcitesuggest.match.likeness;

import calcitesuggest.Cancellation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the right names nearest to a name, by the cosine of their terms under inverse document frequencies.
 *
 * <p>A search reads the postings of its rarest terms, and stops after a fixed number. So its cost does not grow with the lists, and
 * it may miss a neighbour that shares only common terms. It serves one thread.
 */
final class NameIndex {
    private static final int MAX_POSTINGS = 800;
    private static final int COMPARED = 12;

    /** As if each list had so many more names, none of which has the term. Otherwise no term of a short list would be rare. */
    private static final int UNSEEN = 20;

    /** A right name by its position, and its cosine with the name that was searched for. */
    record Neighbour(int position, double cosine) {}

    private final List<Name> right;
    private final int leftSize;
    private final int[] leftCounts;
    /** The postings of term t are those from {@code starts[t]} to {@code starts[t + 1]}. */
    private final int[] starts;

    private final int[] postings;
    private final float[] squaredWeights;
    private final float[] inverseNorms;
    private final float[] sums;
    private final int[] touched = new int[MAX_POSTINGS];

    NameIndex(List<Name> left, List<Name> right, Terms terms) {
        this.right = right;
        leftSize = left.size();
        leftCounts = counts(left, terms);
        int[] free = counts(right, terms);
        starts = new int[terms.size() + 1];
        for (int term = 0; term < free.length; term++) {
            starts[term + 1] = starts[term] + free[term];
        }
        postings = new int[starts[terms.size()]];
        squaredWeights = new float[terms.size()];
        for (int term = 0; term < free.length; term++) {
            // A pair of words only helps to find candidates; a small weight keeps word order from counting for much.
            squaredWeights[term] = (float) (rarity(term) * rarity(term) * (terms.isWordPair(term) ? 0.25 : 1));
        }
        inverseNorms = new float[right.size()];
        for (int position = 0; position < right.size(); position++) {
            for (int term : right.get(position).terms) {
                postings[starts[term + 1] - free[term]--] = position;
            }
            inverseNorms[position] = (float) (1 / norm(right.get(position)));
        }
        sums = new float[right.size()];
    }

    private static int[] counts(List<Name> names, Terms terms) {
        int[] counts = new int[terms.size()];
        for (Name name : names) {
            for (int term : name.terms) {
                counts[term]++;
            }
        }
        return counts;
    }

    int rightCount(int term) {
        return starts[term + 1] - starts[term];
    }

    int leftCount(int term) {
        return leftCounts[term];
    }

    /**
     * How much commoner a term is on the left than on the right, as a logarithm.
     *
     * @param moved whether one right name with the term is to count as a left one
     */
    double leftBias(int term, boolean moved) {
        int shift = moved ? 1 : 0;
        return StrictMath.log((leftCount(term) + shift + 0.5)
                / (leftSize + UNSEEN)
                * (right.size() + UNSEEN)
                / (rightCount(term) - shift + 0.5));
    }

    /** The inverse document frequency, as a share of the greatest. */
    private double rarity(int term) {
        double names = leftSize + right.size() + UNSEEN;
        return 1 - StrictMath.log(leftCount(term) + rightCount(term)) / StrictMath.log(names);
    }

    /** The same for a word, without the cost of the logarithms. */
    double weight(int word) {
        return Math.sqrt(squaredWeights[word]);
    }

    /** The nearest first. A right name is not its own neighbour. */
    @SuppressWarnings("ReferenceEquality") // a name is made once
    List<Neighbour> nearest(Name name) {
        Cancellation.poll();
        double norm = norm(name);
        List<Neighbour> neighbours = new ArrayList<>();
        for (int position : likeliest(accumulate(name))) {
            if (position >= 0 && right.get(position) != name) {
                neighbours.add(
                        new Neighbour(position, product(name, right.get(position)) * inverseNorms[position] / norm));
            }
        }
        neighbours.sort(Comparator.comparingDouble(neighbour -> -neighbour.cosine()));
        return neighbours;
    }

    /** Of two right names. */
    double cosine(int one, int other) {
        return product(right.get(one), right.get(other)) * inverseNorms[one] * inverseNorms[other];
    }

    /** Adds up the weights that right names share with this one, and says how many it touched. */
    private int accumulate(Name name) {
        long[] rarestFirst = new long[name.terms.length];
        Arrays.setAll(rarestFirst, i -> (long) rightCount(name.terms[i]) << Integer.SIZE | name.terms[i]);
        Arrays.sort(rarestFirst);
        int budget = MAX_POSTINGS;
        int size = 0;
        for (long counted : rarestFirst) {
            int term = (int) counted;
            budget -= rightCount(term);
            if (budget < 0) {
                break;
            }
            for (int i = starts[term]; i < starts[term + 1]; i++) {
                if (sums[postings[i]] == 0) {
                    touched[size++] = postings[i];
                }
                sums[postings[i]] += squaredWeights[term];
            }
        }
        return size;
    }

    /** The touched names with the greatest sums, or -1 where they are too few. It clears the sums. */
    private int[] likeliest(int size) {
        int[] best = new int[COMPARED];
        float[] scores = new float[COMPARED];
        Arrays.fill(best, -1);
        for (int i = 0; i < size; i++) {
            int position = touched[i];
            float score = sums[position] * inverseNorms[position];
            sums[position] = 0;
            for (int place = COMPARED - 1; place >= 0 && score > scores[place]; place--) {
                if (place + 1 < COMPARED) {
                    best[place + 1] = best[place];
                    scores[place + 1] = scores[place];
                }
                best[place] = position;
                scores[place] = score;
            }
        }
        return best;
    }

    private double norm(Name name) {
        double sum = 0;
        for (int term : name.terms) {
            sum += squaredWeights[term];
        }
        return Math.sqrt(sum);
    }

    private double product(Name one, Name other) {
        double sum = 0;
        for (int i = 0, j = 0; i < one.terms.length && j < other.terms.length; ) {
            int order = one.terms[i] - other.terms[j];
            sum += order == 0 ? squaredWeights[one.terms[i]] : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return sum;
    }
}
