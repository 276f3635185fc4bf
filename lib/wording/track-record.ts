import { isTooSmall, type TrackRecord } from '@/lib/check/track-record';
import { t, wholePercent } from '@/lib/locale/translate';

/** A test's result, in one sentence. */
export function describeResult(record: TrackRecord): string {
  const { asked, answered, accuracy, interval, baselineAccuracy, beatsBaseline } = record;
  const share = wholePercent(answered / asked || 0);
  if (accuracy === null || !interval || baselineAccuracy === null)
    return t('This model answered {share} of {asked} test claims.', { share, asked });
  if (isTooSmall(record))
    return t(
      'This test is too small to tell how good the model is: it answered {answered} of {asked} test claims and was right on {right}.',
      { answered, asked, right: Math.round(accuracy * answered) },
    );
  const values = {
    share,
    asked,
    accuracy: wholePercent(accuracy),
    low: wholePercent(interval[0]),
    high: wholePercent(interval[1]),
    baseline: wholePercent(baselineAccuracy),
  };
  return beatsBaseline
    ? t(
        'This model answered {share} of {asked} test claims and was right on {accuracy} (95% interval {low} to {high}), where always giving the same answer would be right on {baseline}.',
        values,
      )
    : t(
        'This model showed no skill: it answered {share} of {asked} test claims and was right on {accuracy} (95% interval {low} to {high}), where always giving the same answer would be right on {baseline}.',
        values,
      );
}

/** What is known of checks like this one. The test's own figures do not hold once a calibration decides. */
export function describeTrackRecord(record: TrackRecord | null | undefined): string {
  if (!record)
    return t(
      'This model is untested with these prompts, this band and this kind of evidence. “Test this model” in the settings measures it.',
    );
  const { asked, bound, calibration } = record;
  if (bound)
    return t(
      'At the error rate that you chose, this model would answer about {share} of claims, by a test of {asked}.',
      { share: wholePercent(bound.answers), asked },
    );
  if (calibration)
    return t(
      'A calibration on {asked} test claims set the unsure band to {low}–{high}. That band is itself untested.',
      { asked, ...calibration.band },
    );
  return describeResult(record);
}
