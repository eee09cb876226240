// Words about the captains as rivals: the record against one, and picking one. Their own lines are in lines.ts.

export const rivals = {
  says: (name: string, line: string) => `${name} says: “${line}”`,
  firstMeeting: 'First meeting',
  newSeries: 'A new series',
  level: (wins: number) => `Level at ${wins}–${wins}`,
  youLead: (wins: number, losses: number) => `You lead ${wins}–${losses}`,
  leads: (name: string, wins: number, losses: number) => `${name} leads ${wins}–${losses}`,
  playAs: { label: 'Play as', about: 'The face and the voice that your rival meets.' },
  seatPlaysAs: (seat: number) => `Face of captain ${seat + 1}`,
  playingAs: (character: string) => `Playing as ${character}.`,
  next: 'Next face',
  banter: { label: 'Banter', about: 'Captains remark on the battle. Turned off, they only make faces.' },
};
