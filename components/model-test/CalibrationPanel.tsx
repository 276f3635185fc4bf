import type { ReactNode } from 'react';
import type { CalibrationOffer } from '@/lib/evaluation/model-test';
import type { Calibration } from '@/lib/evaluation/track-record';
import { Button } from '../ui/Button';

interface CalibrationPanelProps {
  offer: CalibrationOffer | undefined;
  applied: Calibration | null;
  onChange: (calibration: Calibration | null) => void;
}

export function CalibrationPanel({ offer, applied, onChange }: CalibrationPanelProps): ReactNode {
  if (applied) {
    return (
      <p>
        A calibration is applied: for this model, the unsure band is {applied.band.low} to {applied.band.high}
        .{' '}
        <Button look="small" onClick={() => onChange(null)}>
          Undo calibration
        </Button>
      </p>
    );
  }
  if (!offer) return null;
  if (offer.kind === 'too-few')
    return <p className="text-muted">A calibration needs scores for at least 20 true and 20 false claims.</p>;
  if (offer.kind === 'no-help')
    return (
      <p className="text-muted">
        A calibration fitted on half of the answers did not help on the other half.
      </p>
    );
  const { calibration, errorBefore, errorAfter } = offer;
  return (
    <p>
      A calibration fitted on half of the answers cut the error on the other half from{' '}
      {errorBefore.toFixed(2)} to {errorAfter.toFixed(2)} (Brier score, with true and false weighed alike). It
      would move the unsure band to {calibration.band.low}–{calibration.band.high}.{' '}
      <Button look="small" onClick={() => onChange(calibration)}>
        Apply calibration
      </Button>
    </p>
  );
}
