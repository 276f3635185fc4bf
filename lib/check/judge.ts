import { type Gate, parseGate } from './gate-reply';
import { explanationSoFar, parseAnalysis } from './score-reply';
import type { Transcript } from './transcript';

export interface Request {
  prompt: string;
  image?: string;
}

export async function askGate(transcript: Transcript, request: Request): Promise<Gate | null> {
  const reply = await transcript.ask('gate', request);
  const gate = reply.refused ? null : parseGate(reply.text);
  transcript.update({ gate });
  return gate;
}

export async function askScore(transcript: Transcript, request: Request): Promise<number | null> {
  const reply = await transcript.ask('explain', {
    ...request,
    onText(text) {
      const explanation = explanationSoFar(text);
      transcript.update({ explanation, thinking: !explanation });
    },
  });
  const { explanation, score } = parseAnalysis(reply.text);
  transcript.update({ explanation, thinking: false });
  return reply.refused ? null : score;
}
