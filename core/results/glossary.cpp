#include "core/results/glossary.h"

#include "core/support/language.h"
#include "core/support/messages.h"

namespace seula {
namespace {

std::vector<Term> allTerms() {
  return {
      {Text::tr("Accuracy"),
       Text::tr("The share of samples whose answer is their label. Without labels, the fault-free answers "
                "count as right."),
       "accuracy network_accuracy fault_free_accuracy error_free_accuracy unprotected validation_error"},
      {Text::tr("Activation"),
       Text::tr("A value that one layer hands to the next. A fault in it lasts for one inference.")},
      {Text::tr("Agent"),
       Text::tr(
           "A small network that learns by reinforcement which bits to protect, one episode after another."),
       "converged optimal_mask optimal_bits"},
      {Text::tr("ASIL"),
       Text::tr("Automotive safety integrity level, from A to D. Each sets targets for the SPFM and the PMHF "
                "of a whole system."),
       "asil"},
      {Text::tr("Autoencoder"),
       Text::tr("A network that learns to reproduce its input through fewer values. Stacked, it starts a "
                "classifier."),
       "widths sparsity sparsity_weight weight_decay"},
      {Text::tr("BCH"), Text::tr("A code that corrects several errors in a codeword.")},
      {Text::tr("BER"),
       Text::tr("Bit error rate: the probability that a stored bit is wrong. Real memories reach about 1e-12 "
                "in an hour, so sweeps are stress tests."),
       "ber max_ber max_ber_assured real_ber mean_flips"},
      {Text::tr("Boost"),
       Text::tr("Raises the voltage of a row of the array for some cycles after a timing error."),
       "boost_energy"},
      {Text::tr("Budget"),
       Text::tr("The most that may be spent: FIT for a memory, bits for a protection, instructions for a "
                "program."),
       "budget budget_fit met held_out_met"},
      {Text::tr("Campaign"),
       Text::tr("One study of one model on one data set, or of one program, with its settings and results."),
       "id kind status progress created"},
      {Text::tr("Check bits"),
       Text::tr("What a code stores beside the data, to detect or correct errors. They can be upset too."),
       "code redundancy element escaping_share"},
      {Text::tr("Dangerous"),
       Text::tr("A fault is dangerous if it does the chosen harm in any inference before it is scrubbed. Far "
                "fewer inferences are dangerous than faults."),
       "dangerous dangerous_share dangerous_share_on_data dangerous_inference_rate"},
      {Text::tr("Diagnostic coverage"),
       Text::tr("The share of the dangerous failure rate that a code or a supervisor removes. Its class is "
                "the highest of 60, 90 and 99% that the interval's lower end reaches."),
       "diagnostic_coverage coverage_class supervisor_coverage"},
      {Text::tr("Draw"), Text::tr("One random set of faults at a bit error rate, run on all samples."),
       "draws deviation worst best"},
      {Text::tr("Epoch"), Text::tr("One pass of training through the data."),
       "epoch loss held_out_loss learning_rate"},
      {Text::tr("Failure"),
       Text::tr("An inference whose answer differs from the fault-free one, or whose logits are not finite."),
       "rate failures failure_rate share errors"},
      {Text::tr("False alarm"), Text::tr("An alarm although the answer is the fault-free one."),
       "false_alarms false_alarm_rate false_alarms_per_hour fpr tnr"},
      {Text::tr("FIT"),
       Text::tr("Failures in time: one in a billion hours. Raw FIT counts all upsets, and residual FIT those "
                "that are dangerous and not covered."),
       "raw_fit residual_fit fit_per_mbit"},
      {Text::tr("Flip"),
       Text::tr("A stored bit that changes from 0 to 1, or back. Bit 0 is the least significant."),
       "flips bit word_before word_after faults faults_to_decide"},
      {Text::tr("FMEDA"),
       Text::tr("Failure modes, effects and diagnostic analysis: a table of each element's failure modes, "
                "with their rates and what covers them."),
       "failure_mode mode_share"},
      {Text::tr("Fold"),
       Text::tr(
           "One of the splits of cross-validation. Each supervisor is tested on images that it never saw."),
       "folds mean std"},
      {Text::tr("Forest"),
       Text::tr("Many regression trees, which predict from an instruction's features how often a fault in it "
                "corrupts the output."),
       "predictor predicted_coverage mse rank_correlation within_ten"},
      {Text::tr("Hamming"), Text::tr("A code that corrects one error in a codeword, and makes two worse.")},
      {Text::tr("Interval"),
       Text::tr("The range that holds the true value with the stated confidence. It narrows with more "
                "trials, and says nothing of other data."),
       "low high confidence residual_fit_low residual_fit_high undetected_high nute_low nute_high "
       "cochran_margin"},
      {Text::tr("Logit"), Text::tr("The network's raw score for a class. The largest is its answer.")},
      {Text::tr("Margin"), Text::tr("Of an answer, how far the best logit leads the second. Of a campaign, "
                                    "how close the interval must come to the estimate.")},
      {Text::tr("Mask"), Text::tr("The bits of each weight in a layer that a protection covers."),
       "mask scheme protection bits_per_weight"},
      {Text::tr("MRFF"), Text::tr("A flip-flop that detects a late result and passes it on late, so that "
                                  "nothing is dropped while time remains.")},
      {Text::tr("Multi-cell upset"),
       Text::tr("One particle that flips several adjacent cells. Interleaving spreads them over words, so "
                "that a code can correct each."),
       "cells_hit"},
      {Text::tr("NACC"), Text::tr("Normalised accuracy: that with timing errors, divided by that without."),
       "nacc"},
      {Text::tr("Near-threshold"),
       Text::tr("A supply voltage close to that at which transistors switch. It saves energy, but gates are "
                "slow and differ widely."),
       "voltage lowest_voltage at_voltage energy least_energy leakage_energy"},
      {Text::tr("Non-finite"),
       Text::tr("A logit that is infinite or not a number. It counts as a failure, whatever the answer."),
       "non_finite non_finite_trials"},
      {Text::tr("NUTE"),
       Text::tr("Normalised undetected timing errors: the share of operations whose late result no detector "
                "notices."),
       "nute"},
      {Text::tr("Overhead"), Text::tr("What a protection adds: memory, or executed instructions and time."),
       "overhead time_overhead cost microseconds"},
      {Text::tr("Parameter"), Text::tr("A stored tensor of the network, such as the weights of one layer."),
       "parameter parameters layer role shape bits format index"},
      {Text::tr("Parity"),
       Text::tr(
           "One check bit that reveals an odd number of errors. The flagged values are then read as zero.")},
      {Text::tr("PMHF"),
       Text::tr("Probabilistic metric for random hardware failures: how often an hour a whole system may "
                "fail dangerously. A memory contributes its residual rate."),
       "pmhf_per_hour pmhf_target_fit pmhf_share pmhf_verdict mission_probability"},
      {Text::tr("Precision"),
       Text::tr("The share of alarms that are raised for real errors. It falls as errors get rarer."),
       "precision precision_at_prevalence f2"},
      {Text::tr("Recall"), Text::tr("The share of errors for which the alarm is raised."),
       "recall tpr fnr recall_several undetected"},
      {Text::tr("ROC"),
       Text::tr("Errors caught against false alarms, over all thresholds. The area under it is 0.5 by chance "
                "and 1 at best."),
       "auroc"},
      {Text::tr("Saturated"),
       Text::tr("A value beyond the range of its number format, which takes the largest code."), "saturated"},
      {Text::tr("Scrub"), Text::tr("Reading a memory and writing it back corrected, or loading it anew. It "
                                   "removes the faults so far.")},
      {Text::tr("SDC"),
       Text::tr("Silent data corruption: a wrong result with no crash and no alarm. Coverage is the share of "
                "them that protection removes."),
       "sdc_ratio coverage method sites"},
      {Text::tr("SEC-DED"), Text::tr("A code that corrects one error in a codeword and detects two. 64 bits "
                                     "of data take 8 check bits.")},
      {Text::tr("Seed"),
       Text::tr("The number from which all random choices follow. The same seed gives the same results.")},
      {Text::tr("SPFM"),
       Text::tr("Single-point fault metric: 1 less the residual failure rate over the raw one."),
       "spfm spfm_target spfm_verdict"},
      {Text::tr("Supervisor"),
       Text::tr("A small network that watches the main one and raises an alarm when a fault has changed its "
                "answer."),
       "supervisor supervisor_accuracy detector reloaded_accuracy"},
      {Text::tr("TE-Drop"),
       Text::tr("Gives a late result one more cycle, by dropping the next multiplication.")},
      {Text::tr("Timing error"),
       Text::tr(
           "A result that arrives after the clock's edge, because the clock is too fast for the voltage."),
       "frequency highest_frequency at_frequency mitigation period late_by_gates late_by_table same_verdict "
       "detected chips"},
      {Text::tr("TMR"), Text::tr("Triple modular redundancy: three copies of each bit, and a vote.")},
      {Text::tr("Top-5"), Text::tr("The share of samples whose label is among the five largest logits."),
       "top5"},
      {Text::tr("Trial"), Text::tr("One set of faults on one sample."), "trials samples trials_per_class"},
      {Text::tr("Upset"),
       Text::tr("One event, such as a particle strike, that changes stored bits without harming the chip.")},
      {Text::tr("Verdict"),
       Text::tr("Met if even the interval's upper end is within the budget, not met if even its lower end is "
                "beyond it, and else undecided."),
       "verdict"},
  };
}

QString helpWhere(const std::function<bool(const Term&)>& applies) {
  QString help;
  for (const Term& term : glossary()) {
    if (applies(term)) help += term.html();
  }
  return help;
}

}  // namespace

QString Term::html() const {
  return filled("<p><b>%1</b><br>%2</p>", word.toHtmlEscaped(), meaning.toHtmlEscaped());
}

const std::vector<Term>& glossary() { return inLanguage<allTerms>(); }

QString helpFor(const QString& name) {
  return helpWhere([&](const Term& term) { return term.names.split(' ').contains(name); });
}

// A word may go on, as a plural or a compound does. An abbreviation is matched by its capitals.
QString helpOn(const QString& text) {
  return helpWhere([&](const Term& term) {
    return text.contains(term.word,
                         term.word == term.word.toUpper() ? Qt::CaseSensitive : Qt::CaseInsensitive);
  });
}

}  // namespace seula
